export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // Without the usual `svelte-` prefix, which every styled element would repeat.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
