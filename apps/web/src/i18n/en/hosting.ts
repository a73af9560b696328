export default {
  rename: 'Rename',
  newName: 'New name',
  handOver: (name: string) => `Make ${name} the host`,
  handOverAbout: 'You stay as a player. Only the new host can give the role back.',
  remove: (name: string) => `Remove ${name}`,
  removeAbout: 'They lose their seat and points, but can join again, under another name too.',
  removeNow: 'The seat and its points are gone.',
  ban: (name: string) => `Ban ${name}`,
  banAbout:
    'Keeps their browser out. There are no accounts, so they could come back from another browser or a private window. Lock the room to stop that.',
  lock: 'Lock the room',
  lockAbout:
    'Nobody new gets a seat. Players can still return, and anyone with the link can watch.',
  addBot: 'Add a bot',
  botsAbout: 'Bots see only what a guesser sees, and choose their words from the bank.',
  claim: (name: string) => `Someone says that they are ${name}`,
  claimAbout: (id: number) =>
    `They want the seat back, with its points. Their screen shows the number ${id}: check before you agree.`,
  approve: 'Give the seat',
  decline: 'Decline',
};
