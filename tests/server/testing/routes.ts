import type { Brink } from '../../support/brink.ts';

interface Operation {
  'x-roles'?: string[];
  summary?: string;
  parameters?: { name: string; in: string }[];
}

type PathItem = Record<string, Operation> & Pick<Operation, 'parameters'>;

/** Every route that the server describes, as `METHOD /path/{id}`. */
export async function describedRoutes(brink: Brink): Promise<Map<string, Operation>> {
  const { paths } = await brink.as().get<{ paths: Record<string, PathItem> }>('/api/openapi.json');
  const routes = new Map<string, Operation>();
  for (const [path, { parameters: shared = [], ...methods }] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      routes.set(`${method.toUpperCase()} ${path}`, {
        ...operation,
        parameters: [...shared, ...(operation.parameters ?? [])],
      });
    }
  }
  return routes;
}

export function fillRoute(route: string, values: Record<string, string>): [method: string, path: string] {
  const [method, path] = route.split(' ') as [string, string];
  return [
    method,
    path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(values[name] ?? 'none')),
  ];
}
