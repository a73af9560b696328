import { LIMITS } from '@forca/engine';
import type { Parts } from '../catalogue.ts';

const count = (n: number, noun: string): string => `${n} ${noun}${Math.abs(n) === 1 ? '' : 's'}`;

export default {
  solo: {
    title: 'Jogo solo',
    chooseWord: 'Escolher palavra',
    options: 'Opções',
    invitation: 'Vamos lá? Escolha uma palavra e comece a chutar.',
    started: (letters) => `Nova palavra, de ${letters} letras.`,
    tried: 'Já foram',
    points: (points) => count(points, 'ponto'),
    buyHint: (price) => `Dica −${price} pontos`,
    won: 'Acertou!',
    lost: 'Não foi dessa vez.',
    total: (points) => `Total: ${count(points, 'ponto')}`,
    overall: (points) => `${count(points, 'ponto')} em todos os jogos`,
    winsInARow: (wins) => `${wins} vitórias seguidas!`,
    streakEnded: 'Desistir da palavra depois de um erro encerra a sequência.',
    endedElsewhere: 'Esse jogo terminou em outra aba.',
    noWords: 'As palavras não carregaram. Confira sua conexão.',
    offlineReady: 'Já dá para jogar sem internet neste aparelho.',
    kinds: { daily: 'Palavra do dia', given: 'Dois no mesmo aparelho' },
    choices: {
      languageAbout: 'Vale para as palavras e as dicas. Os menus não mudam.',
      everyCategory: 'De tudo um pouco',
      wordCount: (words) => `${count(words, 'palavra')} no sorteio, sem repetir até acabar.`,
      noneAtLevel: 'A categoria não tem palavras dessa dificuldade, então pode sair qualquer uma.',
      levels: {
        any: 'Fáceis e difíceis, como vierem.',
        easy: 'Palavras do dia a dia.',
        medium: 'Conte com alguns erros pelo caminho.',
        hard: 'Palavras menos conhecidas, ou que custam muitos erros.',
      },
      play: 'Jogar assim',
    },
    daily: {
      about: 'A mesma para todo mundo, uma vez por dia.',
      done: 'A de hoje já foi. Veja seu resultado.',
      another: 'Essa não era a palavra de hoje.',
      ofDay: (date) => `Palavra de ${date}`,
      tomorrow: 'Amanhã tem outra.',
      won: (errors, most) => `Acertei, ${errors}/${most} erros`,
      lost: (errors, most) => `Não acertei, ${errors}/${most} erros`,
      share: 'Compartilhar',
      noSpoilers: 'Só este resumo é compartilhado, e ele não entrega nenhuma letra.',
      copied: 'Copiado. Cole onde quiser.',
      copyByHand: 'Este navegador não copia sozinho. O texto já está selecionado: é só copiar.',
    },
    twoPlayers: {
      about: 'Um escreve a palavra, o outro adivinha.',
      done: 'Pronto',
      handOver: 'A palavra está escondida. Passe o aparelho para quem vai adivinhar.',
      ready: 'Vou adivinhar',
      swap: 'Trocar de papel',
    },
    history: {
      title: 'Histórico',
      about: 'Suas palavras, vitórias e sequências.',
      summary: (played, streak, waiting) =>
        count(played, 'jogo') +
        (streak > 1 ? ` · sequência de ${streak}` : '') +
        (waiting > 0 ? ` · ${waiting} em andamento` : ''),
      empty: 'Nada por aqui ainda. Cada palavra terminada ganha uma linha.',
      played: 'Jogos',
      winRate: 'Vitórias',
      streak: 'Sequência',
      bestStreak: 'Recorde',
      chart: 'Jogos por número de erros',
      bar: (errors, games) => `${count(errors, 'erro')}: ${count(games, 'jogo')}`,
      word: 'Palavra',
      result: 'Resultado',
      score: 'Pontos',
      won: 'Vitória',
      lost: 'Derrota',
      dropped: 'Desistiu',
      waiting: 'Em andamento',
      errors: (errors) => count(errors, 'erro'),
      resume: 'Continuar',
      more: 'Ver jogos mais antigos',
    },
    transfer: {
      about: 'O histórico fica neste navegador. Leve-o para outro em um arquivo.',
      export: 'Exportar',
      import: 'Importar',
      finished: (games) => `Mais ${count(games, 'jogo')} no histórico.`,
      inProgress: (games) => `${count(games, 'jogo')} em andamento para continuar.`,
      differing: (games) =>
        `O arquivo tem outra versão de ${count(games, 'jogo')}. Ficou valendo o que você jogou aqui.`,
      nothingNew: 'Todos os jogos desse arquivo já estavam aqui.',
      unchanged: 'Nada mudou.',
      tooLarge: `Esse arquivo passa de ${LIMITS.soloImportBytes / 2 ** 20} MB.`,
      unreadable: 'Não deu para abrir esse arquivo. Escolha-o de novo.',
      empty: 'Esse arquivo está vazio. Exporte o histórico de novo.',
      encoding:
        'Esse arquivo foi salvo em uma codificação que estraga os acentos. Salve-o como UTF-8 ou exporte de novo.',
      syntax: 'Esse arquivo está incompleto, ou uma edição quebrou o JSON. Exporte de novo.',
      history: (number, field) =>
        `Esse arquivo está danificado: confira ${field} do ${number}º jogo terminado ou exporte de novo.`,
      unfinished: (number, field) =>
        `Esse arquivo está danificado: confira ${field} do ${number}º jogo em andamento ou exporte de novo.`,
      fields: {
        word: 'a palavra',
        verdicts: 'os chutes',
        day: 'o dia',
        date: 'a data',
        result: 'o resultado',
        score: 'os pontos',
        errors: 'os erros',
        language: 'o idioma',
        rules: 'as regras',
        other: 'a palavra e os dados',
      },
      'damaged-save':
        'Esse arquivo está danificado: a versão ou uma das listas sumiu ou foi alterada. Exporte de novo.',
      'foreign-save': 'Esse arquivo não é um histórico do Forca.',
      'newer-save': 'Esse arquivo é de uma versão mais nova. Recarregue a página e tente de novo.',
    },
    storage: {
      notSaving: 'Seus jogos não estão sendo salvos',
      blocked:
        'O armazenamento deste navegador está bloqueado ou cheio. Dá para jogar assim mesmo e exportar o histórico antes de sair.',
      damaged:
        'Os dados salvos neste navegador estão danificados e não foram alterados. Dá para jogar assim mesmo.',
      newer:
        'O que está salvo neste navegador é de uma versão mais nova e não foi alterado. Recarregue quando tiver internet.',
      download: 'Baixar os dados danificados',
      replace: 'Apagar e voltar a salvar',
    },
  },
} satisfies Parts['solo'];
