import * as contract from '@itemcast/contract';
import * as api from '@itemcast/contract/api';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';

const file = (type: string) => ({ [type]: { schema: { type: 'string', format: 'binary' } as const } });
const json = (schema: z.ZodType, example?: object) => ({ 'application/json': { schema, example } });

const eventOf = (event: string, schema: keyof typeof schemas) =>
  z.object({
    event: z.literal(event),
    data: z.string().meta({
      contentMediaType: 'application/json',
      contentSchema: { $ref: `#/components/schemas/${schema}` },
    }),
  });
const events = {
  'text/event-stream': { schema: z.union([eventOf('job', 'Job'), eventOf('progress', 'Progress')]) },
};

const [bank, responses] = ['ID-OF-THE-BANK', 'ID-OF-THE-RESPONSES'];
/** What "Try it out" starts from. Without one it fills every field with nonsense. */
const examples: Record<string, object> = {
  readUpload: {},
  calibrate: { responses },
  startCalibrate: { responses },
  startLink: { bank, responses },
  startPredict: { bank, responses },
  startEvaluate: { bank, responses },
  startPanel: { bank },
  predict: {
    questions: [
      { id: 'draft', type: 'choice', question: 'What melts?', options: ['iron', 'ice'], answer: 1 },
    ],
  },
};

/** What gets a name in generated clients. */
const schemas = {
  Question: contract.questionSchema,
  NewQuestion: api.questionsRequestSchema.shape.questions.element,
  PanelSpec: contract.panelSpecSchema,
  ReadOptions: api.readRequestSchema.shape.read.unwrap(),
  Upload: api.uploadSchema,
  Reading: api.readingSchema,
  Job: api.jobSchema,
  Progress: contract.progressEventSchema,
  Prediction: contract.predictionSchema,
  Verdict: contract.verdictSchema,
  HeldOut: contract.heldOutSchema,
  PanelDiagnostics: contract.panelDiagnosticsSchema,
  Provenance: contract.provenanceSchema,
  Warning: contract.warningSchema,
  PredictResult: contract.predictResultSchema,
  LinkResult: contract.linkResultSchema,
  EvaluateResult: contract.evaluateResultSchema,
  CalibrateResult: contract.calibrateResultSchema,
  PanelResult: api.panelResultSchema,
  Problem: api.problemDetailsSchema,
};

export function openApiDocument(version: string): object {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, route] of Object.entries<api.Route>(api.routes))
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operationOf(name, route) };
  return createDocument({
    openapi: '3.1.0',
    info: {
      title: 'itemcast',
      version,
      description:
        "Predicts how hard new test questions will be, on your people's Rasch scale. Upload a bank and its human data, start a job, and follow it.",
      license: { name: 'MIT', identifier: 'MIT' },
    },
    // Relative to this document, wherever the app is mounted.
    servers: [{ url: '.' }],
    security: [{ token: [] }, {}],
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  });
}

function operationOf(operationId: string, route: api.Route): ZodOpenApiOperationObject {
  const { path, summary, query, body, reply, status = reply ? 200 : 204 } = route;
  const [, version, topic = version] = path.split('/');
  return {
    operationId,
    summary,
    tags: [topic],
    security: version === 'v1' ? undefined : [],
    requestParams: {
      ...(query && { query }),
      ...(path.includes('{id}') && { path: z.object({ id: api.idSchema }) }),
    },
    requestBody: body && {
      required: true,
      content: body === 'file' ? file('application/octet-stream') : json(body, examples[operationId]),
    },
    responses: {
      [status]: {
        description: summary,
        content: reply === 'file' ? file('*/*') : reply === 'events' ? events : reply && json(reply),
      },
      default: {
        description: 'What went wrong, and what to do',
        content: { 'application/problem+json': { schema: api.problemDetailsSchema } },
      },
    },
  };
}
