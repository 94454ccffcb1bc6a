import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { MatchReader } from '../logbook/match-reader';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';

if (parentPort) expose(new MatchReader(), nodeEndpoint(parentPort));
