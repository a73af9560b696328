/**
 * The Wiktionary topics behind each bank category: `Fruits` in Portuguese is `Category:pt:Fruits`.
 * The body, clothes and jobs are left out, as they list words unfit for a child that are neither
 * misspelt nor swearing.
 */
export const TOPICS: ReadonlyMap<string, readonly string[]> = new Map([
  ['animals', ['Mammals', 'Reptiles', 'Insects']],
  ['birds', ['Birds']],
  ['countries', ['Countries']],
  ['folklore', ['Mythological creatures']],
  ['food', ['Foods']],
  ['fruits', ['Fruits']],
  ['home', ['Furniture', 'Kitchenware']],
  ['music', ['Musical instruments']],
  ['nature', ['Weather', 'Landforms']],
  ['plants', ['Trees', 'Flowers']],
  ['sea', ['Fish']],
  ['space', ['Astronomy']],
  ['sports', ['Sports']],
  ['sweets', ['Desserts']],
  ['transport', ['Vehicles']],
  ['vegetables', ['Vegetables']],
]);
