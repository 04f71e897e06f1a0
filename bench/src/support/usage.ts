import pidusage from 'pidusage';

export interface Usage {
  /** User and system time of all its threads since it started. The system counts it in steps of 10 ms. */
  cpuMs: number;
  residentBytes: number;
}

export async function usageOf(pid: number): Promise<Usage> {
  const { ctime, memory } = await pidusage(pid);
  return { cpuMs: ctime, residentBytes: memory };
}
