import type { Catalogue } from '../catalogue.ts';

export default {
  tagline: 'O jogo da forca com a turma, onde ela estiver.',
  promise: 'Sem cadastro. Só um nome e um link.',
  createTitle: 'Comece um jogo',
  create: 'Criar sala',
  joinTitle: 'Tem um código?',
  code: 'Código ou link',
  join: 'Entrar',
  solo: 'Jogar solo',
  teachers: 'Para professores: crie uma aula com sua lista',
  lessons: 'Suas aulas',
  badCode: 'O código tem 6 caracteres. Confira ou cole o link inteiro.',
} satisfies Catalogue['home'];
