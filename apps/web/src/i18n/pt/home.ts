import { roomLifetime } from '../../app/lifetimes.ts';
import type { Parts } from '../catalogue.ts';

export default {
  home: {
    tagline: 'O jogo da forca com a turma, onde ela estiver.',
    promise: 'Sem cadastro. Só um nome e um link.',
    create: 'Criar sala',
    joinTitle: 'Tem um código?',
    code: 'Código ou link',
    join: 'Entrar',
    alone: 'Jogar por conta própria',
    solo: 'Solo',
    daily: 'Palavra do dia',
    bot: 'Contra um bot',
    defaultName: 'Visitante',
    teachers: 'Para professores: crie uma aula com sua lista',
    lessons: 'Suas aulas',
    strayInCode: (characters) => `Nenhum código tem ${characters}. Confira ou cole o link inteiro.`,
    badLink: 'Este link não é de uma sala nem de uma aula. Confira se copiou tudo.',
    badCode: 'O código tem 6 caracteres. Confira ou cole o link inteiro.',
  },

  rooms: {
    title: 'Minhas salas',
    waiting: 'Esperando você',
    yourTurn: 'Sua vez',
    with: (names) => `Com ${names}`,
    withMore: (name, others) => `Com ${name} e mais ${others}`,
    againstBot: 'Contra um bot',
    waitingFor: (name) => `esperando ${name}`,
    sent: (letters) => `Sua palavra de ${letters} letras`,
    sentBy: (name) => `Palavra de ${name}`,
    newResults: (count) => (count === 1 ? '1 resultado novo' : `${count} resultados novos`),
    finished: (count) =>
      count === 0 ? 'ainda sem resultados' : count === 1 ? '1 resultado' : `${count} resultados`,
    hostedBy: (name) => `Sala de ${name}`,
    unnamed: 'Uma sala',
    as: (name) => `Você é ${name}`,
    players: (count) => (count === 1 ? '1 pessoa' : `${count} pessoas`),
    states: {
      lobby: 'esperando começar',
      playing: 'jogo em andamento',
      finished: 'jogo encerrado',
    },
    history: 'Histórico',
    more: 'Mostrar mais',
    kept: `Uma sala dura até ficar ${roomLifetime('pt')} sem ninguém jogar.`,
  },
} satisfies Parts['home'];
