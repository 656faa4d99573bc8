/** campaign.schema.json, with which an editor completes and checks a campaign file. */
import { z } from 'zod';
import { mapValues, type Table } from '../../src/core/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import { fileSchema } from '../../src/server/domain/campaign-schema.js';

/** Settings get no type, since the server also reads them as an attribute is written, such as "2 min". */
const settingsOfGames = (): object[] =>
  catalogue.map(({ rules }) => ({
    if: { properties: { game: { const: rules.tag } }, required: ['game'] },
    then: {
      properties: {
        settings: { properties: mapValues(rules.settings as Table, ({ about }) => ({ description: about })) },
      },
    },
  }));

export const campaignSchema = (): object => ({
  title: 'An Arcade Elements campaign file',
  ...z.toJSONSchema(fileSchema, { io: 'input', target: 'draft-7' }),
  allOf: settingsOfGames(),
});
