import type { Parts } from '../catalogue.ts';

export default {
  bigScreen: {
    fullScreen: 'Tela cheia',
    scan: 'Aponte a câmera para entrar',
    orOpen: 'ou abra',
    joinAt: 'Entre em',
    hidden: 'Peça o convite ao anfitrião',
    more: (count) => `e mais ${count}`,
  },

  results: {
    podium: 'Pódio',
    youWin: 'Você venceu!',
    wins: (name) => `${name} venceu!`,
    tie: (names) => `${names} empataram!`,
    manyTie: (count) => `${count} pessoas empataram!`,
    place: (place) => `${place}º`,
    points: (count) => (Math.abs(count) === 1 ? `${count} ponto` : `${count} pontos`),
    rematch: 'Jogar de novo',
    askRematch: 'Pedir revanche',
    wantRematch: (names, count) =>
      count === 1 ? `${names} quer revanche!` : `${names} querem revanche!`,
    askedRematch: 'Você pediu revanche.',
    share: 'Compartilhar o resultado',
    toLobby: 'Mudar os ajustes',
    waitingFor: (name) => `Fique para a revanche: é só ${name} começar.`,
    words: 'As palavras',
    setBy: (name) => `Escolha de ${name}`,
    solved: (name, errors) => `${name} acertou, ${errors === 1 ? '1 erro' : `${errors} erros`}`,
    solvedUnnamed: (errors) => `Palavra descoberta, ${errors === 1 ? '1 erro' : `${errors} erros`}`,
    wellPlayed: 'Mandaram bem, pessoal!',
    tally: (solved, played) => `Palavras descobertas: ${solved} de ${played}`,
    lost: 'A palavra escapou',
    cutOff: 'O jogo acabou antes, então não conta',
    void: 'Anulada',
    missed: 'Enquanto você estava fora',
    backToGame: 'Voltar ao jogo',
    noRounds: 'Ainda não houve nenhuma rodada nesta sala.',
  },

  podium: {
    gamesWon: 'Jogos vencidos',
    awards: 'Destaques',
    kinds: {
      toughest: {
        name: 'Palavra mais difícil',
        about: (word, errors) => `${word}, ${errors} erros`,
      },
      'last-life': { name: 'Acerto na última chance', about: (word) => word },
      quickest: {
        name: 'Acerto mais rápido',
        about: (word, letters) =>
          letters === 0
            ? `${word}, sem chutar letras`
            : `${word}, com ${letters === 1 ? '1 letra' : `${letters} letras`}`,
      },
    },
    sharePicture: 'Compartilhar a imagem',
    savePicture: 'Salvar a imagem',
    copyText: 'Copiar como texto',
    copied: 'Copiado!',
    notCopied: 'Este navegador não copiou. Pegue o texto aqui:',
    notDrawn: 'Não deu para desenhar a imagem. Ainda dá para copiar o texto.',
    notShared: 'Não deu para compartilhar a imagem. Tente salvá-la.',
  },
} satisfies Parts['podium'];
