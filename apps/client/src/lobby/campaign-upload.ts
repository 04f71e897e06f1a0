import type { TableKeys } from '@brink/events';
import { apiUrl, refusalIn, unreachable } from '../connection/http.ts';

/** Imports an exported campaign. `fetch` cannot tell how much of a body has gone, so this is an XMLHttpRequest. */
export function uploadCampaign(
  file: Blob,
  hostKey: string,
  onProgress: (share: number) => void,
): Promise<TableKeys> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', apiUrl('/tables/import'));
    request.setRequestHeader('authorization', `Bearer ${hostKey}`);
    request.setRequestHeader('content-type', 'application/x-ndjson');
    request.responseType = 'json';
    request.upload.addEventListener('progress', ({ loaded, total }) => onProgress(loaded / total));
    request.addEventListener('error', () => reject(unreachable()));
    request.addEventListener('load', () => {
      if (request.status < 300) resolve(request.response as TableKeys);
      else reject(refusalIn(request.status, request.response));
    });
    request.send(file);
  });
}
