import envPaths from 'env-paths';

/** The user's own folder for application data, so that nothing is written into the package. */
export function defaultDataFolder(): string {
  return envPaths('forca', { suffix: '' }).data;
}
