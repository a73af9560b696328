import type { Catalogue } from '../catalogue.ts';

export default {
  home: (name) => `${name}: página de inicio`,
  gentleName: 'Adivina',
  language: 'Idioma',
  sound: 'Sonido',
  darkTheme: 'Tema de pizarra',
  close: 'Cerrar',
  cancel: 'Cancelar',
  retry: 'Reintentar',
  goHome: 'Volver al inicio',
  yourName: 'Tu nombre',
  notFound: 'Arrancaron esta página',
  notFoundHelp: 'Revisa el enlace o empieza por la primera página.',
  loadFailed: 'No se pudo cargar. Revisa tu conexión.',
  streamer: 'Modo streamer',
  streamerOn: 'El código de la sala no sale en pantalla ni en la barra de direcciones.',
} satisfies Catalogue['common'];
