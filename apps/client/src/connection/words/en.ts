export default {
  'connection.unreachable':
    'Brink cannot be reached. Check that it is running and that you are on its network.',
  'connection.bad-status': 'The server answered with status {status}.',
  'connection.expired':
    'A tap waited over ten minutes for the table, and was given up. Check the log before repeating it.',
  'connection.stale': 'That was already settled, so your tap was not used.',
} as const;
