const { isWanted } = require("./run.cjs");

// Jest 30 wants paths and earlier versions want objects. Each ignores the other form.
module.exports = (paths) => ({ filtered: paths.filter(isWanted).flatMap((test) => [test, { test }]) });
