import{I as a}from"./chunk-ZJKLAS2E.js";import"./chunk-IYNQL2DR.js";import"./chunk-WWULI2DZ.js";import"./chunk-3OA3UFPA.js";export{a as openRoom};
