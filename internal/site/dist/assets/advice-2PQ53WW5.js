//# allFunctionsCalledOnLoad
import{a,b,c,d,e,f}from"./chunk-NKZMBB5Q.js";import"./chunk-4KOKPUKD.js";import"./chunk-MNX7IVN3.js";export{e as backupWasSaved,d as checkStorage,f as countAsBackedUp,a as countProgress,b as currentAdvice,c as progressWasStored};
