import{I as a}from"./chunk-DYMBTZ6J.js";import"./chunk-F3AR43EI.js";import"./chunk-67NU3UY5.js";import"./chunk-QDC2GOZA.js";export{a as openRoom};
