import * as contract from '@itemcast/contract';
import * as api from '@itemcast/contract/api';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';

const file = (type: string) => ({ [type]: { schema: { type: 'string', format: 'binary' } as const } });
const events = { 'text/event-stream': { schema: api.jobEventSchema } };
const json = (schema: z.ZodType) => ({ 'application/json': { schema } });

/** What gets a name in generated clients. */
const schemas = {
  Question: contract.questionSchema,
  NewQuestion: api.questionsRequestSchema.shape.questions.element,
  PanelSpec: contract.panelSpecSchema,
  ReadOptions: api.readRequestSchema.shape.read.unwrap(),
  Upload: api.uploadSchema,
  Reading: api.readingSchema,
  Job: api.jobSchema,
  JobEvent: api.jobEventSchema,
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
    requestParams: {
      ...(query && { query }),
      ...(path.includes('{id}') && { path: z.object({ id: api.idSchema }) }),
    },
    requestBody: body && {
      required: true,
      content: body === 'file' ? file('application/octet-stream') : json(body),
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
