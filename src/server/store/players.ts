/** The players who gave a nickname. */
import type { Db, PlayerTable } from './schema.js';

export async function saveNickname(transaction: Db, row: PlayerTable): Promise<void> {
  await transaction
    .insertInto('players')
    .values(row)
    .onConflict((conflict) =>
      conflict.columns(['campaign', 'player']).doUpdateSet({ nickname: row.nickname }),
    )
    .execute();
}
