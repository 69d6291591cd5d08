import{Qa as a,Ra as e}from"./chunk-WKSDA7HL.js";function g({code:i,count:s,piece:o,text:m}){let r=`why.${i}`,t=e(r,{count:s,form:s,piece:o&&a(o)});return t===r?m:t}export{g as a};
