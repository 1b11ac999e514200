//# allFunctionsCalledOnLoad
import{a,b,c,d}from"./chunk-XPBDOK7Y.js";import"./chunk-AZLPBAVI.js";import"./chunk-GXSUESQH.js";import"./chunk-AU562S3F.js";import"./chunk-KSISEO3Z.js";import"./chunk-6NGWDYDK.js";export{c as askProgress,d as askProgressOf,b as followProgress,a as noteEvent};
