import{I as a}from"./chunk-ZYYQV6UQ.js";import"./chunk-SCFT76R2.js";import"./chunk-IKNZNUB6.js";import"./chunk-C6JQRRA2.js";import"./chunk-LS3Q6MVI.js";export{a as openRoom};
