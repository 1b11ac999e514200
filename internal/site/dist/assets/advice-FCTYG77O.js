//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f}from"./chunk-GXSUESQH.js";import"./chunk-KSISEO3Z.js";import"./chunk-6NGWDYDK.js";export{e as backupWasSaved,d as checkStorage,f as countAsBackedUp,a as countProgress,b as currentAdvice,c as progressWasStored};
