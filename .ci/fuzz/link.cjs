// Reads any text as a link. Whatever is read must survive being written and read again.
const { deepStrictEqual } = require("node:assert");
const { formatLink, parseLink } = require("./target/link.js");

module.exports.fuzz = (bytes) => {
  const link = parseLink(bytes.toString());
  deepStrictEqual(parseLink(formatLink(link)), link);
};
