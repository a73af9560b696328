import { LIMITS } from '@forca/engine';

export default {
  title: 'Forca in the classroom',
  lead: 'From your word list to the whole class playing, with or without phones. Nobody needs an account.',
  steps: [
    {
      title: 'Paste your words',
      text: 'Open “New lesson” and paste a list, or choose a spreadsheet. One word a line is enough; add a hint after a dash. For Portuguese or Spanish spelling, set “Accents” to “They count” in the settings.',
    },
    {
      title: 'Keep the private link',
      text: 'It edits the lesson, starts it and opens the results, and nobody can recover it. Send it to yourself, or tick “This is my own computer”.',
    },
    {
      title: 'Play with phones',
      text: 'Tap “Start live” and show the code, or open the big screen on the projector. Pupils join with a name and vote for each letter; the one with most votes is played. You decide when the next word comes.',
    },
    {
      title: 'Or with one screen',
      text: 'Start live, add teams in the room and enter each team’s guess yourself. The screen can be the projector: it keeps the word hidden unless you peek.',
    },
    {
      title: 'Set homework',
      text: 'Send the link for pupils. Each plays at their own pace, and can stop and carry on later on the same device. On a shared one, “Next pupil” hands it over.',
    },
    {
      title: 'See what was learned',
      text: '“Results” adds up live games and homework, by word and by pupil, with the commonest mistakes. Replay the most-missed words, print the page or download it for Excel.',
    },
  ],
  goodToKnow: 'Good to know',
  notes: [
    'Results go by name. Ask pupils to use the same one each time, with a surname where two share it.',
    'Class games have no timer, no chat and no public ranking, a filter for rude words, and balloons in place of the gallows.',
    'It is practice, not an exam: a pupil can play again, or under another name.',
    `Only names and guesses are stored, until ${LIMITS.idleLessonDays} days after the lesson was last used. You can delete a pupil or the whole lesson at any time.`,
    'If the page says “Works only on this Wi-Fi”, the link will not open from home.',
  ],
  create: 'Make a lesson',
  print: 'Print',
};
