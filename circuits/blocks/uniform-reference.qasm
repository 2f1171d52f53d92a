OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate uniform_reference _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_0;
  cx _gate_q_0, _gate_q_1;
  ch _gate_q_0, _gate_q_2;
  ch _gate_q_0, _gate_q_3;
  x _gate_q_0;
}
qubit[1] readout;
qubit[1] flag;
qubit[2] feature;
uniform_reference readout[0], flag[0], feature[0], feature[1];
