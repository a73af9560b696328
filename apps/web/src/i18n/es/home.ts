import type { Catalogue } from '../catalogue.ts';

export default {
  tagline: 'El ahorcado con tus amigos, estén donde estén.',
  promise: 'Sin registro. Solo un nombre y un enlace.',
  createTitle: 'Empieza una partida',
  create: 'Crear sala',
  joinTitle: '¿Tienes un código?',
  code: 'Código o enlace',
  join: 'Entrar',
  solo: 'Jugar en solitario',
  teachers: '¿Das clases? Crea una lección con tus palabras',
  lessons: 'Tus lecciones',
  badCode: 'El código tiene 6 caracteres. Revísalo o pega el enlace entero.',
} satisfies Catalogue['home'];
