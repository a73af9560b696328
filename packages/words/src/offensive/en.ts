import type { WordList } from './word-list.ts';

export const words: WordList = {
  offensive: `
    arse arsehole arseholes ass asses asshole assholes bastard bastards bitch bitches bitching
    bitchy blowjob blowjobs bollocks bullshit cocksucker cocksuckers cunt cunts dickhead dickheads
    dildo dildos dipshit douchebag dumbass fag faggot faggots fags fuck fucked fucker fuckers
    fuckface fuckin fucking fucks gook gooks handjob horseshit jizz motherfucker motherfuckers
    motherfucking nigga niggas nigger niggers paki piss pissed pissing porn porno pornography
    prostitute prostitutes pussies pussy raghead retard retarded retards shit shite shithead
    shithole shits shitting shitty slut sluts slutty spic spics stfu tits titties towelhead
    trannies tranny twat twats wank wanker wankers wanking wetback wetbacks whore whores
  `,
  innocent: '',
};
