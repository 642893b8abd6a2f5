// Makes `npm start` and `npm test` work on a fresh clone. The rest is loaded late, as an old Node.js cannot parse it.
import './node-version.mjs';

import('./catch-up.mjs');
