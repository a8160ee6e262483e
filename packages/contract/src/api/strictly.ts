import { z } from 'zod';

/** The schema, with every object in it refusing fields that it does not know. */
export function strictly<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  const changed = (parts: object) => z.clone(schema, { ...schema._zod.def, ...parts });
  if (schema instanceof z.ZodArray) return changed({ element: strictly(schema.element) });
  if (schema instanceof z.ZodUnion) return changed({ options: schema.options.map(strictly) });
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return changed({ innerType: strictly(schema.unwrap()) });
  if (!(schema instanceof z.ZodObject)) return schema;
  const fields = Object.entries(schema.shape).map(([name, field]) => [name, strictly(field)]);
  return changed({ shape: Object.fromEntries(fields), catchall: z.never() });
}
