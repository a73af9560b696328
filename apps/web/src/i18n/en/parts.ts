// A file of its own, so that a page carries the list for one language only.
export default import.meta.glob('./*.ts', { import: 'default' });
