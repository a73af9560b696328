import { Option } from 'commander';
import { defaultDataFolder } from '../data-folder.ts';

export function dataOption(): Option {
  return new Option('--data <dir>', 'where games and seats are saved')
    .env('FORCA_DATA')
    .default(defaultDataFolder());
}
