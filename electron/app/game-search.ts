import { searchForGame } from '../game/search';
import { userFolders } from './user-folders';

/** Looks for the game in the background, once for each set of folders that the user has chosen. */
export class GameSearch {
  private sought: string | null = null;
  private found: string[] = [];

  constructor(private readonly onFound: () => void) {}

  /** What is known so far. */
  foundBeside(chosen: string[]): string[] {
    const key = JSON.stringify(chosen);
    if (key === this.sought) return this.found;
    this.sought = key;
    void searchForGame(chosen, userFolders()).then((found) => {
      if (key !== this.sought || found.join() === this.found.join()) return;
      this.found = found;
      this.onFound();
    });
    return this.found;
  }

  forget(): void {
    this.sought = null;
  }
}
