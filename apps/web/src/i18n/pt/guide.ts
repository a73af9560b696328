import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Forca na sala de aula',
  lead: 'Da sua lista de palavras à turma toda jogando, com ou sem celular. Ninguém precisa de cadastro.',
  steps: [
    {
      title: 'Cole suas palavras',
      text: 'Abra “Nova aula” e cole uma lista ou escolha uma planilha. Basta uma palavra por linha; a dica vai depois de um traço. Para ortografia, marque “Contam” em “Acentos”, nos ajustes.',
    },
    {
      title: 'Guarde o link privado',
      text: 'Com ele você edita a aula, começa o jogo e vê os resultados. Se perder, não há como recuperar: guarde uma cópia ou marque “Este computador é meu”.',
    },
    {
      title: 'Jogue com celulares',
      text: 'Toque em “Jogar ao vivo” e mostre o código, ou abra o telão no projetor. Os alunos entram com o nome e votam em cada letra; a mais votada é jogada. Você decide quando vem a próxima palavra.',
    },
    {
      title: 'Ou com uma tela só',
      text: 'Abra o jogo ao vivo, crie as equipes na sala e digite o chute de cada uma. A tela pode ser o projetor: a palavra fica escondida, a não ser que você espie.',
    },
    {
      title: 'Passe como tarefa',
      text: 'Envie o link para os alunos. Cada um joga no seu ritmo e pode parar e continuar depois no mesmo aparelho. Em aparelho compartilhado, “Próximo aluno” passa a vez.',
    },
    {
      title: 'Veja o que aprenderam',
      text: '“Resultados” junta jogos ao vivo e tarefas, por palavra e por aluno, com os erros mais comuns. Repita as que a turma mais errou, imprima a página ou baixe para o Excel.',
    },
  ],
  goodToKnow: 'É bom saber',
  notes: [
    'Os resultados são agrupados por nome. Peça que usem sempre o mesmo, com sobrenome quando houver dois iguais.',
    'O jogo da turma vem sem cronômetro, chat nem classificação, com filtro de palavrões e com balões no lugar da forca.',
    'É treino, não prova: um aluno pode jogar de novo ou com outro nome.',
    `Só nomes e jogadas ficam guardados, até ${LIMITS.idleLessonDays} dias após o último uso da aula. Você pode apagar um aluno ou a aula inteira quando quiser.`,
    'Se a página avisar que o link só funciona neste Wi-Fi, ele não vai abrir na casa dos alunos.',
  ],
  create: 'Criar uma aula',
  print: 'Imprimir',
} satisfies Catalogue['guide'];
