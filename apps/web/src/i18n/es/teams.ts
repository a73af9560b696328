import type { Catalogue } from '../catalogue.ts';

export default {
  title: '¿Sin teléfonos? Juega en equipos',
  about:
    'Los equipos se turnan y tú anotas sus jugadas en este dispositivo. Quien tenga el suyo también puede entrar.',
  name: 'Nombre del equipo',
  add: 'Añadir equipo',
  numbered: (number) => `Equipo ${number}`,
} satisfies Catalogue['teams'];
