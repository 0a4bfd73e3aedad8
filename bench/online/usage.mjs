// The benchmark loads this into the server, to ask what it has used: CPU in ms, and the most memory in MB.
// The system's own peak is no use, because a forked process starts with its parent's.
let peak = 0;
const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
setInterval(sample, 250).unref();

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpu: (user + system) / 1000, memory: sample() / 2 ** 20 });
});

// A benchmark that fails must not leave its server running.
process.on('disconnect', () => process.exit());
