from erp_medallion.cli import main

main(prog_name="erp-medallion")
