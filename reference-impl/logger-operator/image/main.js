const [name, interval] = process.argv.slice(2);
if (interval === undefined) {
  console.error("logger name and timeInterval must be given.");
  process.exit(1);
}
console.log(`Logger Name:  ${name}`);
console.log(`Logger TimeInterval:  ${interval}`);
setInterval(() => console.log(`Logging user activity ... ${new Date().toISOString()}`), Number(interval));
