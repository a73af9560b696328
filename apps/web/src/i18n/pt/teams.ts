import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Sem celulares? Jogue em equipes',
  about:
    'As equipes se revezam, e você digita os chutes neste aparelho. Quem tiver aparelho também pode entrar.',
  name: 'Nome da equipe',
  add: 'Adicionar equipe',
  numbered: (number) => `Equipe ${number}`,
} satisfies Catalogue['teams'];
