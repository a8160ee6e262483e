// zod tries `new Function` as each schema is made, which the server's policy reports. This must be imported first.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
