import { z } from 'zod';

export const cacheReportSchema = z.object({
  parts: z.array(
    z.object({
      name: z.enum(['answers', 'weights', 'engine', 'models']),
      folder: z.string(),
      bytes: z.int(),
      /** It was made from the user's questions. Clearing the cache deletes these parts. */
      secret: z.boolean(),
    }),
  ),
  /** Present after clearing. */
  freedBytes: z.int().optional(),
});
export type CacheReport = z.infer<typeof cacheReportSchema>;
