import type { WordList } from './word-list.ts';

export const words: WordList = {
  offensive: `
    boluda boludo boludos cabrona cabronas cabrones cabrón cagada cagado cagar cagón carajo
    chingada chingadas chingadera chingado chingados chingar chingue chupapollas cojones cojuda
    cojudo comemierda conchetumadre conchuda conchudo coño coños culera culero culeros culiado
    culiao culo culos follada follando follar gilipollas gilipollez hdp hijaputa hijoputa
    hijueputa joder jodete jodida jodido jodidos malparida malparido mamaguevo mamahuevo marica
    maricas maricones maricón mariconazo mierda mierdas negrata ojete pajero pelotuda pelotudo
    pelotudos pendeja pendejada pendejas pendejo pendejos polla pollas porno pornografía
    prostituta prostitutas puta putada putas puto putos putón sudaca sudacas tetas verga vergas
  `,
  innocent: 'cono conos cágada cágado maricá maricás',
};
