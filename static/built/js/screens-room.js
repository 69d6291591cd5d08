import{O as a}from"./chunk-7JDQLSHE.js";import"./chunk-QI3APKAL.js";import"./chunk-T327PQDB.js";export{a as openRoom};
