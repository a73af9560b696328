import { LIMITS } from '@forca/engine';
import type { Catalogue } from '../catalogue.ts';

export default {
  title: 'Forca en el aula',
  lead: 'De tu lista de palabras a toda la clase jugando, con o sin teléfonos. Nadie necesita una cuenta.',
  steps: [
    {
      title: 'Pega tus palabras',
      text: 'Abre «Nueva lección» y pega una lista o elige una hoja de cálculo. Basta una palabra por línea; la pista va después de un guion. Para ortografía, marca «Cuentan» en «Tildes», en los ajustes.',
    },
    {
      title: 'Guarda el enlace privado',
      text: 'Con él editas la lección, abres la partida y ves los resultados. Si lo pierdes, no se puede recuperar: guarda una copia o marca «Esta computadora es mía».',
    },
    {
      title: 'Juega con teléfonos',
      text: 'Toca «Jugar en vivo» y muestra el código, o abre la pantalla grande en el proyector. Cada estudiante entra con su nombre y vota cada letra; se juega la más votada. Tú decides cuándo llega la siguiente palabra.',
    },
    {
      title: 'O con una sola pantalla',
      text: 'Abre la partida en vivo, crea los equipos en la sala y anota la jugada de cada uno. La pantalla puede ser el proyector: la palabra sigue oculta salvo que la mires a propósito.',
    },
    {
      title: 'Asígnala como tarea',
      text: 'Envía el enlace para estudiantes. Cada uno juega a su ritmo y puede parar y seguir más tarde en el mismo dispositivo. Si es compartido, «Siguiente estudiante» cede el turno.',
    },
    {
      title: 'Mira qué aprendieron',
      text: '«Resultados» reúne partidas en vivo y tareas, por palabra y por estudiante, con los errores más comunes. Repite las más falladas, imprime la página o descárgala para Excel.',
    },
  ],
  goodToKnow: 'Conviene saber',
  notes: [
    'Los resultados se agrupan por nombre. Pide que usen siempre el mismo, con apellido si hay dos iguales.',
    'Las partidas de clase vienen sin reloj, chat ni clasificación pública, con filtro de groserías y con globos en lugar de la horca.',
    'Es práctica, no un examen: se puede jugar otra vez o con otro nombre.',
    `Solo se guardan nombres y jugadas, hasta ${LIMITS.idleLessonDays} días después del último uso de la lección. Puedes borrar a un estudiante o la lección entera cuando quieras.`,
    'Si la página dice que el enlace solo funciona en esta red wifi, no se abrirá desde casa.',
  ],
  create: 'Crear una lección',
  print: 'Imprimir',
} satisfies Catalogue['guide'];
