import type { Catalogue } from '../catalogue.ts';

export default {
  home: (name) => `${name}: página inicial`,
  gentleName: 'Adivinha',
  language: 'Idioma',
  sound: 'Som',
  darkTheme: 'Tema de lousa',
  close: 'Fechar',
  cancel: 'Cancelar',
  retry: 'Tentar de novo',
  goHome: 'Voltar ao início',
  yourName: 'Seu nome',
  notFound: 'Arrancaram esta página',
  notFoundHelp: 'Confira o link ou comece pela primeira página.',
  loadFailed: 'Não deu para carregar. Confira sua conexão.',
  streamer: 'Modo streamer',
  streamerOn: 'O código da sala não aparece na tela nem na barra de endereço.',
} satisfies Catalogue['common'];
