// The benchmark loads this into the server, to ask what it has used: CPU in ms, and the most memory in MB.
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({ cpu: (userCPUTime + systemCPUTime) / 1000, memory: maxRSS / 1024 });
});
