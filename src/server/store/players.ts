/** The players who gave a nickname. */
import type { Db, PlayerTable } from './schema.js';

/** False where the player already had that nickname. */
export async function saveNickname(transaction: Db, row: PlayerTable): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('players')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['campaign', 'player'])
        .doUpdateSet({ nickname: row.nickname })
        .where('players.nickname', '<>', row.nickname),
    )
    .executeTakeFirstOrThrow();
  return !!numInsertedOrUpdatedRows;
}
