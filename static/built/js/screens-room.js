import{J as a}from"./chunk-HN4HUJNZ.js";import"./chunk-LOYVZQXX.js";import"./chunk-Y476Z5NS.js";import"./chunk-VDPEHQ57.js";import"./chunk-GIJIKP57.js";export{a as openRoom};
