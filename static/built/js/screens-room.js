import{I as a}from"./chunk-NND6G4T5.js";import"./chunk-IOSAAJQA.js";import"./chunk-UVMM5TTC.js";import"./chunk-Y2FCIHQP.js";export{a as openRoom};
