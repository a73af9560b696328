import type { Catalogue } from '../catalogue.ts';

export default {
  title: '¿Sin teléfonos? Jueguen en equipos',
  about:
    'Los equipos se turnan y tú anotas sus jugadas en este dispositivo. Quien tenga uno también puede entrar.',
  name: 'Nombre del equipo',
  add: 'Añadir equipo',
  numbered: (number) => `Equipo ${number}`,
} satisfies Catalogue['teams'];
