export default {
  title: 'Chat',
  close: 'Close the chat',
  empty: 'Nobody has said anything yet.',
  message: 'Message',
  send: 'Send',
  reactions: 'Reactions',
  watching: 'Take a seat to join the conversation.',
};
