import type { WordList } from './word-list.ts';

export const words: WordList = {
  offensive: `
    arrombada arrombadas arrombado arrombados babaca babacas baitola baitolas boceta bocetas
    boiola boiolas boquete boquetes bosta bostas buceta bucetas bucetão cagada cagado cagar cagão
    caralho caralhos cu cus cuzinho cuzona cuzão cuzões escrota escrotos fdp foda fodam fodas
    fodase fode fodendo foder fodeu fodida fodidas fodido fodidos fuder fudeu fudida fudido krl
    merda merdas mongoloide piroca pirocas porno pornografia porra porras pqp prostituta
    prostitutas punheta punhetas punheteiro puta putaria putas puteiro putinha puto putos
    retardada retardado retardados siririca suruba tnc traveco travecos vadia vadias vagabunda
    vagabundas viadinho viado viados viadão vsf vtnc xereca xota xoxota
  `,
  innocent: 'babaça babaças cágada cágado',
};
